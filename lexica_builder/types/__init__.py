"""Entity types: `cues` label some entities, a `classifier` learns from their `evidence`, and `given` types overrule."""
