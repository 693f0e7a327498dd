"""What knows nothing of lexica: the pool, compiled kernels, mapped arrays, sparse rows, top-k, hashing and errors."""
