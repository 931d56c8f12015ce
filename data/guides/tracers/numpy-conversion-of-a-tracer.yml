id: "612d8f62bba6"
repo: jax-ml/jax
slug: numpy-conversion-of-a-tracer
writtenBy: model
errorMessage: "The numpy.ndarray conversion method __array__() was called on {tracer}{origin}"
wordings:
  - "The numpy.ndarray conversion method __array__() was called on the JAX Tracer object {tracer}"
  - "Tracer can't be used with raw numpy functions. You might have\n  import numpy as np\ninstead of\n  import jax.numpy as jnp"
errorClass: TracerArrayConversionError
common: 2
documentation: >-
  Code outside JAX tried to turn a traced array into a NumPy array. A tracer has no data to hand over,
  and whatever NumPy did with it could be neither compiled nor differentiated. The last frame of the
  traceback outside JAX is the call that did it. If the shape in the message is an integer scalar such
  as `int32[]`, suspect an index into a NumPy array.
triggerScenarios: >-
  A `np.` or `scipy.` function, or `np.asarray`, applied to a traced value. A NumPy array indexed with a
  traced integer, as in `table[i]` inside a loop body. A traced value handed to pandas, matplotlib,
  scikit-learn or another library that converts its input.
commonSituations: >-
  A loss or a probabilistic model that still has one NumPy call in it, which works when called directly
  and fails under `jax.grad`, `jax.jit` or a sampler.
solutions:
  - >-
    Replace the NumPy or SciPy call with its counterpart in `jax.numpy` or `jax.scipy`. NumPy can stay
    wherever it touches only constants and shapes.
  - >-
    If a NumPy array is being indexed, convert it first: `jnp.asarray(table)[i]`.
  - >-
    If the call is for plotting, saving or metrics, return the array and make the call outside the
    transformation.
  - >-
    If there is no JAX version of the routine, call it through `jax.pure_callback`. It runs on the host,
    and has no derivative unless you supply one with `jax.custom_jvp`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  point = jnp.array([3.0, 4.0])

  # before
  def distance(point):
      return np.linalg.norm(point)

  jax.grad(distance)(point)

  # after
  def distance(point):
      return jnp.linalg.norm(point)

  assert jnp.allclose(jax.grad(distance)(point), jnp.array([0.6, 0.8]))
references:
  - https://github.com/jax-ml/jax/pull/3160
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
