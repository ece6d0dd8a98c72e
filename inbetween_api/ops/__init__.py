"""What a host sets and watches: the environment, probes, metrics and logs."""
