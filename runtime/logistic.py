"""Logistic regression, and Platt scaling as its case of one feature. The intercept is the last weight."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit


def fit(
    features: np.ndarray, labels: np.ndarray, prior: np.ndarray, stiffness: float, importance: np.ndarray | float = 1
) -> np.ndarray:
    """Weights that an L2 penalty of `stiffness` draws to `prior`, so that few examples change little."""
    design = np.column_stack([features, np.ones(len(labels))])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, moved = design @ weights, weights - prior
        value = np.sum(importance * (np.logaddexp(0, odds) - odds * labels)) + stiffness * moved @ moved / 2
        return value, (importance * (expit(odds) - labels)) @ design + stiffness * moved

    return minimize(loss, prior, jac=True, method="L-BFGS-B").x


def log_odds(features: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return features @ weights[:-1] + weights[-1]


def platt(
    logits: np.ndarray, labels: np.ndarray, stiffness: float = 1, importance: np.ndarray | float = 1
) -> np.ndarray:
    """The slope and shift that make the logits most likely. They are drawn to 1 and 0, which change nothing."""
    return fit(logits[:, None], labels, np.array([1.0, 0.0]), stiffness, importance)
