id: split-gradient-in-shard-map-unused-part
repo: jax-ml/jax
slug: split-gradient-in-shard-map-unused-part
writtenBy: model
errorMessage: "Argument '{aval}' of type '<class 'jax._src.core.ShapedArray'>' is not a valid JAX type"
errorClass: TypeError
shared: true
package: jax
since: 0.7.0
fixedIn: 0.8.2
when: {source: [jnp.split, lax.split]}
documentation: >-
  Inside `jax.shard_map`, the gradient of `jnp.split` failed when one of the parts was not used, because JAX could not
  make the zeros that stand in for its cotangent.
workaround: >-
  Take the part that you need with a slice, such as `x[:n]`.
references:
  - https://github.com/jax-ml/jax/commit/4efd7828b041f4d1a9cdd8b5c61a31cda378414a
tags: [shard-map, autodiff]
backgroundTag: known-bug
