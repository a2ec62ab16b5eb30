"""Where a type had to widen so that a wrong result could be corrected."""

# These fields of a market's firm do not exist at a kink of its reply. Release 0.1.0 gave such a market
# either wrong figures or none.
NULL_AT_A_KINK = ("weight", "reaction", "strategy")
