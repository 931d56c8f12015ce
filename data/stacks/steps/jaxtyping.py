import jax.numpy as jnp
import jaxtyping

if hasattr(jaxtyping, "Float"):
    assert isinstance(jnp.ones(3), jaxtyping.Float[jaxtyping.Array, "3"])
    assert not isinstance(jnp.ones(3), jaxtyping.Float[jaxtyping.Array, "4"])
