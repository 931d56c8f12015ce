id: linen-while-loop-denylist-key-not-sortable
repo: google/flax
slug: linen-while-loop-denylist-key-not-sortable
writtenBy: model
errorMessage: "Comparator raised exception while sorting pytree dictionary keys."
errorClass: ValueError
shared: true
package: flax
since: 0.6.0
fixedIn: 0.12.6
when: {paste: DenyList}
documentation: >-
  `nn.while_loop` failed when `split_rngs` had an `nn.DenyList` as a key beside another key. JAX sorts the keys of a
  dict, and a `DenyList` could not be compared.
workaround: >-
  Name each random stream in `split_rngs` with a string.
reproduction: |
  import flax.linen as nn
  import jax

  class Count(nn.Module):
      def __call__(self):
          split = {"params": False, nn.DenyList("params"): True}
          return nn.while_loop(lambda m, i: i < 3, lambda m, i: i + 1, self, 0, split_rngs=split)

  assert Count().apply({}, rngs={"noise": jax.random.key(0)}) == 3
references:
  - https://github.com/google/flax/commit/22468a1b83032b744c79cec558bcc30afcfc09ae
tags: [linen, transforms]
backgroundTag: known-bug
