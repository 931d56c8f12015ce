import tempfile

import jax.numpy as jnp
import numpy as np
import orbax.checkpoint as ocp

with tempfile.TemporaryDirectory() as folder:
    ocp.PyTreeCheckpointer().save(f"{folder}/checkpoint", {"w": jnp.ones(2)})
    assert np.allclose(ocp.PyTreeCheckpointer().restore(f"{folder}/checkpoint")["w"], 1)
