import grain.python as grain
import jax.numpy as jnp

sampler = grain.IndexSampler(4, shard_options=grain.NoSharding(), num_epochs=1)
loader = grain.DataLoader(data_source=[1, 2, 3, 4], sampler=sampler, operations=[grain.Batch(2)])
assert [int(jnp.sum(batch)) for batch in loader] == [3, 7]
