"""Configuration and monitoring: environment variables, health probes, metrics and logs."""
