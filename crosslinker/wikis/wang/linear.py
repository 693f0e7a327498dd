"""Linear models: Wang's regression, and the SVM that the paper compares it with."""

import numpy as np
from scipy.optimize import minimize


def regression(differences: np.ndarray) -> np.ndarray:
    """Wang section 2.3: least squares from differences of feature vectors to the target 1, with no intercept."""
    return np.linalg.lstsq(differences, np.ones(len(differences)))[0]


def best_threshold(scores: np.ndarray, correct: np.ndarray, wanted: int) -> float:
    """The cut that maximises F1 when the guesses above it are made, out of `wanted` true links: Wang's -ω0."""
    levels, level = np.unique(-scores, return_inverse=True)
    made, right = np.cumsum(np.bincount(level)), np.cumsum(np.bincount(level, correct))
    if not correct.any():
        return np.inf
    best = int(np.argmax(right / (made + wanted)))
    return -(levels[best] + (levels[best + 1] if best + 1 < len(levels) else max(levels[best] + 1e-9, 0))) / 2


def svm(features: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """A linear SVM with the squared hinge loss and C = 1. The last weight is the intercept."""
    signed = np.column_stack([features, np.ones(len(labels))]) * np.where(labels, 1, -1)[:, None]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        slack = np.maximum(1 - signed @ weights, 0)
        penalised = np.append(weights[:-1], 0)
        return slack @ slack + penalised @ penalised / 2, penalised - 2 * slack @ signed

    return minimize(loss, np.zeros(signed.shape[1]), jac=True, method="L-BFGS-B").x
