id: equinox-mlp-shares-learnt-activation
repo: patrick-kidger/equinox
slug: equinox-mlp-shares-learnt-activation
writtenBy: model
title: "eqx.nn.MLP shares one learnt activation's weights between all neurons"
package: equinox
since: 0.10.0
fixedIn: 0.11.2
documentation: >-
  With a learnt activation such as `eqx.nn.PReLU`, `MLP` used one set of its weights for every neuron in every hidden
  layer.
workaround: >-
  Build the network with `eqx.nn.Sequential`, and give each layer its own `eqx.nn.PReLU(jnp.full(width, 0.25))`.
references:
  - https://github.com/patrick-kidger/equinox/commit/8960b09
tags: [layers]
backgroundTag: known-bug
