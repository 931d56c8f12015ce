id: jax-0-4-15-has-inconsistent-version
repo: jax-ml/jax
slug: jax-0-4-15-has-inconsistent-version
writtenBy: model
errorMessage: "Requested jax from {url} has inconsistent version: expected '0.4.15', but metadata has '{found}'"
shared: true
package: jax
since: 0.4.15
fixedIn: 0.4.16
when: {paste: jax-0.4.15.tar.gz}
documentation: >-
  The source package of the yanked JAX 0.4.15 builds with a development version number, so pip discards it. An
  unpinned install then got jax 0.4.14 beside jaxlib 0.4.15, which do not work together.
workaround: There is none. That release was withdrawn, and its jaxlib can no longer be installed.
references:
  - https://github.com/jax-ml/jax/issues/17371
tags: [installation]
backgroundTag: known-bug
