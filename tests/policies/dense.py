"""The policies' quantities by the obvious route: one row a round, and nothing from askew."""

import numpy as np


class Dense:
    def __init__(self, gram, ridge, played, rewards):
        played, self.ridge = np.array(played, int), ridge
        system = gram[np.ix_(played, played)] + ridge * np.eye(len(played))
        self.weights = np.linalg.solve(system, gram[played])
        self.mean = np.array(rewards) @ self.weights
        self.std = np.sqrt(np.maximum(gram.diagonal() - (gram[played] * self.weights).sum(0), 0))
        self.gain = np.linalg.slogdet(system / ridge)[1] / 2
        # The RKHS distance from k(x,·) to its weighted sum, straight from its definition.
        rest = np.eye(len(gram)) - np.eye(len(gram))[:, played] @ self.weights
        self.shrinkage = np.sqrt(np.maximum(np.einsum("ax,ab,bx->x", rest, gram, rest), 0))

    def beta(self, bound, noise, delta):
        return bound + noise / np.sqrt(self.ridge) * np.sqrt(2 * self.gain + 2 * np.log(1 / delta))

    def ucb(self, bound, noise, delta, epsilon, kind):
        bias = np.sqrt(len(self.weights) / self.ridge) * self.std
        if kind == "lebesgue":
            bias = np.abs(self.weights).sum(axis=0)
        return self.mean + self.beta(bound, noise, delta) * self.std + epsilon * bias

    def episode_width(self, bound, noise, delta, episode, active, kind):
        delta /= episode * (episode + 1)
        root = np.sqrt(2 * np.log(2 * active / delta))
        return {
            "self-normalised": self.beta(bound, noise, delta) * self.std,
            "fixed": (bound + noise / np.sqrt(self.ridge) * root) * self.std,
            "split": bound * self.shrinkage + noise * root * np.linalg.norm(self.weights, axis=0),
        }[kind]


def play(policy, values, noise, rounds, seed=0):
    """The actions that a bare policy plays."""
    played = []
    for error in np.random.default_rng(seed).normal(0, noise, rounds).tolist():
        played.append(action := policy.select())
        policy.update(action, float(values[action]) + error)
    return played
