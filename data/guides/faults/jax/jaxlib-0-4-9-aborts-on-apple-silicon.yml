id: jaxlib-0-4-9-aborts-on-apple-silicon
repo: jax-ml/jax
slug: jaxlib-0-4-9-aborts-on-apple-silicon
writtenBy: model
errorMessage: "LLVM ERROR: 64-bit code requested on a subtarget that doesn't support it!"
shared: true
package: jax
since: 0.4.9
fixedIn: 0.4.10
when: {paste: apple-m1}
documentation: >-
  The jaxlib 0.4.9 wheel for Apple silicon aborts at the first computation, after warning that `apple-m1` is not a
  recognized processor.
workaround: >-
  Go back to jax 0.4.8 with jaxlib 0.4.7. When you upgrade, move jaxlib too, since the bug is in its wheel.
references:
  - https://github.com/jax-ml/jax/issues/15951
tags: [installation, cpu]
backgroundTag: known-bug
