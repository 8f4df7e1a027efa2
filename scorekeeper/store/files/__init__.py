"""One stored file: its bytes, its documents, and how it is written safely."""
