"""Lets requests that arrive together share one transaction. Services and models never import this package.

One thread opens the transaction, and locks and loads what the requests will need. Another takes the requests through
Django one by one. A `shareable` view queues its writes, and the batch commits them. Any other query runs on the
request's own connection, as it would without a batch.
"""
