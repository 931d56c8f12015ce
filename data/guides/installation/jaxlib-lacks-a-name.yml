id: jaxlib-lacks-a-name
repo: jax-ml/jax
slug: jaxlib-lacks-a-name
writtenBy: model
errorMessage: "module 'jaxlib{submodule}' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'jaxlib{submodule}'"
errorClass: AttributeError
documentation: >-
  jaxlib has no public interface. Its modules serve the `jax` of the same release, and their names change without
  notice. So whatever asks for this name was written for another jaxlib than the installed one.
solutions:
  - cause: >-
      `jax` or a GPU plugin is of another release than jaxlib.
    fix: >-
      Install `jax`, jaxlib and any plugin in one command, so that they match, and restart Python. If a project pins
      an old `jax`, give jaxlib the version from that project's instructions: old releases of `jax` do not hold it back.
    sign: The failing line is in `jax` or in `jax_plugins`.
    when: {frames: [jax, jax_plugins], unless: {whose: reader, source: [jaxlib, xla_client, xla_extension]}}
    only: {frames: [jax, jax_plugins]}
    install: [jax, jaxlib]
    needs: a mismatched installation
  - cause: A library reaches into jaxlib, and was written for another release.
    fix: Upgrade the library of the last frame, or take JAX and jaxlib back to the time of that library's release.
    sign: The failing line is in an installed package other than JAX.
    when: {whose: library, unless: {frames: [jax, jax_plugins]}}
    only: {whose: library}
    needs: a library that does not fit the installed jaxlib
  - cause: Your own code takes a class or a function from jaxlib.
    fix: >-
      Use the public name: `jax.Array`, `jax.Device`, `jax.errors.JaxRuntimeError` or `jax.stages.Wrapped` for the classes,
      and `jax.devices()` or `jax.default_backend()` to ask about the hardware.
    sign: The failing line is yours.
    when: {whose: reader, source: [jaxlib, xla_client, xla_extension]}
    only: {whose: reader}
    example: |
      import jax
      from jaxlib import xla_client

      # before
      platform = xla_client.get_local_backend().platform

      # after
      assert jax.default_backend() == "cpu"
tags: [installation]
backgroundTag: version-mismatch
