"""Reading exports, evidence and CSV files as claims for an audit to check."""
