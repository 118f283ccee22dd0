"""The people who use a cluster while its parts are being killed."""
