id: linen-share-scope-leaves-children-behind
repo: google/flax
slug: linen-share-scope-leaves-children-behind
writtenBy: model
title: nn.share_scope leaves the parameters of submodules under the old scope
package: flax
since: 0.9.0
fixedIn: 0.10.0
documentation: >-
  `nn.share_scope` did not move the submodules that a module had received as constructor arguments. Their parameters
  stayed under the old name in the tree.
workaround: >-
  Create those submodules in the `setup` or compact method of the module whose scope is shared.
references:
  - https://github.com/google/flax/commit/05353e6417def5ab1942e0fcbdff0fcc44cd8009
tags: [linen]
backgroundTag: known-bug
