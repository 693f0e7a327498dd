"""The six similarity features of Wang, Li and Tang (eqs. 4 to 10)."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from xlexica.runtime.arrays import expand
from xlexica.runtime.sparse import incidence, overlaps, sizes, top_k, unit

FEATURES = LINKS, LEAD_LINKS, IN_LINKS, LEAD_IN_LINKS, CATEGORIES, RELATED = range(6)  # "lead" includes the infobox
RELATED_CATEGORIES = 8  # of the other wiki, that blocking follows from one category


@dataclass(frozen=True)
class Structure:
    """All that the paper's features see of a wiki: matrices of ones, with a row for each article."""

    links: csr_array
    prominent_links: csr_array
    categories: csr_array

    def sets(self) -> list[csr_array]:
        """O, O+, I, I+ and C."""
        return [self.links, self.prominent_links, self.links.T.tocsr(), self.prominent_links.T.tocsr(), self.categories]


def dice(shared: np.ndarray, size: np.ndarray, other_size: np.ndarray) -> np.ndarray:
    return 2 * shared / np.maximum(size + other_size, 1)


class Similarities:
    """The features under one set of language links, given as two rows of ids for articles and for categories."""

    def __init__(self, left: Structure, right: Structure, seeds: np.ndarray, category_seeds: np.ndarray) -> None:
        self.left, self.right = left, right
        phi = incidence(seeds[0], seeds[1], (left.links.shape[0], right.links.shape[0]))
        categories = left.categories.shape[1], right.categories.shape[1]
        category_phi = incidence(category_seeds[0], category_seeds[1], categories)
        mapped = [(sets @ to).sign() for sets, to in zip(left.sets(), [phi] * 4 + [category_phi], strict=True)]
        self.sets = list(zip(mapped, right.sets(), strict=True))
        self.counterpart = np.full(phi.shape[0], -1)
        self.counterpart[seeds[0]] = seeds[1]
        self.common_members = (left.categories[seeds[0]].T @ right.categories[seeds[1]]).tocsr()
        self.common_members.sort_indices()
        self.mapped_members, self.members = left.categories[seeds[0]].sum(axis=0), right.categories.sum(axis=0)

    def of(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """f1 to f6 in a row for each pair of articles."""
        first_five = [
            dice(overlaps(mapped, sets, left, right).shared, sizes(mapped)[left], sizes(sets)[right])
            for mapped, sets in self.sets
        ]
        return np.column_stack([*first_five, self._related_categories(left, right)])

    def vectors(self) -> list[tuple[csr_array, csr_array]]:
        """For each feature, rows of both wikis whose product is above zero where the feature is; for blocking."""
        common = self.common_members.tocoo()
        related = csr_array(
            (dice(common.data, self.mapped_members[common.row], self.members[common.col]), common.coords), common.shape
        )
        sixth = self.left.categories @ top_k(related, RELATED_CATEGORIES), self.right.categories
        return [(unit(one), unit(other)) for one, other in [*self.sets, sixth]]

    def _related_categories(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Eqs. 9 and 10. The left article's own language link is left out, or training would see the answer."""
        own, others = self.left.categories, self.right.categories
        pairs, places = expand(own.indptr, left)
        repeats, other_places = expand(others.indptr, right[pairs])
        pairs, first, second = pairs[repeats], own.indices[places[repeats]], others.indices[other_places]
        if not len(pairs):
            return np.zeros(len(left))
        counterpart = self.counterpart[left[pairs]]
        is_seed = counterpart >= 0
        shared = self.common_members[first, second] - is_seed * others[counterpart, second]
        lambdas = dice(shared, self.mapped_members[first] - is_seed, self.members[second])
        return np.bincount(pairs, lambdas, len(left)) / np.maximum(sizes(own)[left] * sizes(others)[right], 1)
