"""MatchWalker: walk to the target over tiles that share a colour or a shape."""
