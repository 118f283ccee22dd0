"""For whoever runs the site: switches, workers, metrics, backups and a cluster on one machine."""
