"""Records a release. `record.py` runs this package with the release's own wheel."""
