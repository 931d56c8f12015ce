id: gen-scan-fn-removed
repo: blackjax-devs/blackjax
slug: gen-scan-fn-removed
writtenBy: model
errorMessage: "'function' object has no attribute 'gen_scan_fn'"
wordings:
  - "'function' object has no attribute 'progress_bar_scan'"
  - "cannot import name 'gen_scan_fn' from 'blackjax.progress_bar'"
  - "cannot import name 'progress_bar_scan' from 'blackjax.progress_bar'"
errorClass: AttributeError
documentation: >-
  `blackjax.progress_bar` named a module with the helpers `gen_scan_fn` and `progress_bar_scan` up to
  release 1.5. From 1.6 it is a function, and both helpers are gone.
solutions:
  - cause: Your sampling loop is built with the removed helper.
    fix: >-
      Call `jax.lax.scan` directly. Inside `with blackjax.progress_bar():` the outermost scan gets a bar
      with no change to its body.
    sign: The failing line is in your own file.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      mala = blackjax.mala(logdensity, 0.5)

      def step(state, key):
          state, _ = mala.step(key, state)
          return state, state.position

      # before
      scan = blackjax.progress_bar.gen_scan_fn(2000, True)

      # after
      _, draws = jax.lax.scan(step, mala.init(jnp.zeros(2)), jax.random.split(key, 2000))
      assert jnp.allclose(draws[200:].mean(0), 3.0, atol=0.3)
  - cause: PyMC's BlackJAX sampler calls the helper.
    fix: Install a BlackJAX from before the change.
    sign: The failing line is in PyMC.
    when: {frames: pymc}
    install: blackjax<1.6
references:
  - https://github.com/pymc-devs/pymc/pull/8373
tags: [inference-tools]
backgroundTag: removed-api
