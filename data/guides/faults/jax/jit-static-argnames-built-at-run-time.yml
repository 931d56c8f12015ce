id: jit-static-argnames-built-at-run-time
repo: jax-ml/jax
slug: jit-static-argnames-built-at-run-time
writtenBy: model
errorMessage: "generator raised StopIteration"
errorClass: RuntimeError
shared: true
package: jax
since: 0.4.31
fixedIn: 0.4.36
when: {frames: jax/_src/api_util.py, function: _argnums_partial}
documentation: >-
  `jit` compared the strings in `static_argnames` by identity, so a name that was built at run time or read from a
  file did not match its keyword argument.
workaround: >-
  Pass each name through `sys.intern` first.
reproduction: |
  import jax

  name = "Factor".lower()
  scaled = jax.jit(lambda x, factor: x * factor, static_argnames=[name])
  assert scaled(2.0, factor=3) == 6
references:
  - https://github.com/jax-ml/jax/issues/24857
tags: [jit]
backgroundTag: known-bug
