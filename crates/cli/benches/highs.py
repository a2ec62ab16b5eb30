"""Solves a table of payoffs with HiGHS, and prints the value and the seconds that solving took."""

import sys
import time

import numpy as np
from scipy.optimize import linprog


def main(path: str, method: str) -> None:
    payoffs = np.loadtxt(path, delimiter=",")
    signs, replies = payoffs.shape
    start = time.perf_counter()
    # The variables are the row player's shares, then what they guarantee.
    found = linprog(
        c=np.append(np.zeros(signs), -1.0),
        A_ub=np.hstack([-payoffs.T, np.ones((replies, 1))]),
        b_ub=np.zeros(replies),
        A_eq=[np.append(np.ones(signs), 0.0)],
        b_eq=[1.0],
        bounds=[(0, None)] * signs + [(None, None)],
        method=method,
    )
    print(-found.fun, time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
