"""Reading and checking data folders: records, guides, articles, sources, links, outcomes."""
