"""A school exam's documents: the paper, the 문항정보표 and the 채점기준표."""
