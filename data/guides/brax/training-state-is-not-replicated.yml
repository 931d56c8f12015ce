id: training-state-is-not-replicated
repo: google/brax
slug: training-state-is-not-replicated
writtenBy: model
errorMessage: "None"
errorClass: AssertionError
needsEvidence: true
symptoms:
  - assert_is_replicated fails at the end of Brax training
documentation: >-
  After the last epoch, Brax sums the training state on each device and asserts that the sums are equal. NaN
  is unequal to itself, so one NaN in the weights, the optimiser or the observation statistics fails the
  check, even on a single device.
solutions:
  - cause: >-
      The training state holds NaN, from an observation, a reward or a gradient.
    fix: >-
      Find the first NaN and remove its source; deleting the assertion only returns a broken policy. Step
      the environment with random actions under `jax.debug_nans(True)`. If the simulation blows up, shorten
      its time step. APG also differentiates the environment, so there a norm or square root at zero needs
      a small constant under the root.
    sign: >-
      The traceback ends in `assert_is_replicated`, and the logged losses or rewards turn NaN before it.
    when: {function: assert_is_replicated, frames: brax/training/pmap.py}
    example: |
      import warnings

      import jax
      import jax.numpy as jnp

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax.training import pmap

      def train(distance):
          return jax.pmap(lambda w: w - 0.1 * jax.grad(distance)(w))(jnp.zeros((1, 2)))

      # before
      pmap.assert_is_replicated(train(jnp.linalg.norm))

      # after
      weights = train(lambda w: jnp.sqrt(jnp.sum(w**2) + 1e-12))
      pmap.assert_is_replicated(weights)
      assert weights.tolist() == [[0, 0]]
  - cause: >-
      A modified training loop updates each device from its own data alone.
    fix: >-
      Average the gradients with `jax.lax.pmean` over the axis of `pmap` before the optimiser sees them,
      and give `running_statistics.update` the same `pmap_axis_name`.
    sign: >-
      Every value is finite, and the run passes on one device.
references:
  - https://github.com/google/brax/issues/328
tags: [training]
backgroundTag: nan-or-inf
