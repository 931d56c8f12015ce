id: kernel-got-an-unexpected-keyword
repo: blackjax-devs/blackjax
slug: kernel-got-an-unexpected-keyword
writtenBy: model
errorMessage: "build_kernel.<locals>.kernel() got an unexpected keyword argument '{name}'"
errorClass: TypeError
shared: true
documentation: >-
  `window_adaptation` hands every keyword that it does not know to the sampler's kernel. A setting that
  was removed or misspelled is therefore accepted at first, and fails later inside `run`.
solutions:
  - cause: BlackJAX 1.6 removed the `progress_bar` argument.
    fix: >-
      Delete `progress_bar=`, even where it is `False`. For a bar, install `blackjax[progress]` and put
      the call under `with blackjax.progress_bar():`.
    sign: The keyword is `progress_bar`, and your own code passes it.
    when: {value: name, holds: progress_bar, unless: {frames: [pymc, dynamax]}}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      blackjax.window_adaptation(blackjax.nuts, logdensity, progress_bar=False).run(key, jnp.zeros(2))

      # after
      warmup = blackjax.window_adaptation(blackjax.nuts, logdensity)
      (state, parameters), _ = warmup.run(key, jnp.zeros(2))
      assert jnp.allclose(parameters["inverse_mass_matrix"], 1.0, atol=0.5)
  - cause: A library written for an older BlackJAX passes `progress_bar`.
    fix: >-
      Go back to a BlackJAX that has the argument, until the library has caught up. This was reported
      for PyMC 6.1 and 6.2, and for Dynamax 1.0.2.
    sign: The traceback runs through PyMC or Dynamax.
    when: {value: name, holds: progress_bar, frames: [pymc, dynamax]}
    install: blackjax<1.6
  - cause: The length of the warm-up is given to the constructor, as it was in 0.9.6.
    fix: >-
      Move it to `warmup.run(key, position, num_steps=...)`. Do not make it the constructor's third positional
      argument: that is `is_mass_matrix_diagonal`, so the number is taken for `True` and the default 1000
      steps run.
    sign: The keyword counts steps.
    when: {value: name, holds: [num_steps, num_warmup, num_warmup_steps]}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      blackjax.window_adaptation(blackjax.nuts, logdensity, num_steps=800).run(key, jnp.zeros(2))

      # after
      warmup = blackjax.window_adaptation(blackjax.nuts, logdensity)
      (state, parameters), info = warmup.run(key, jnp.zeros(2), num_steps=800)
      assert len(info.state.position) == 800
      assert jnp.allclose(parameters["inverse_mass_matrix"], 1.0, atol=0.5)
references:
  - https://github.com/pymc-devs/pymc/pull/8373
  - https://github.com/probml/dynamax/issues/463
  - https://github.com/gerdm/bayes/pull/3
tags: [mcmc]
backgroundTag: removed-api
