id: windows-llvm-relocation-abort
repo: jax-ml/jax
slug: windows-llvm-relocation-abort
writtenBy: model
errorMessage: "LLVM ERROR: IMAGE_REL_AMD64_ADDR32NB relocation requires an ordered section layout"
shared: true
package: jax
since: 0.4.14
fixedIn: 0.4.16
when: {release: jax<0.4.16}
documentation: >-
  On Windows, the CPU compiler aborted the process when the sections of a compiled program happened to be placed out
  of order in memory.
workaround: >-
  There is none on Windows itself. The Linux wheels, which run under WSL 2, do not have the bug.
references:
  - https://github.com/openxla/xla/commit/cb732a921f0c4184995cbed82394931011d12bd4
tags: [cpu, xla]
backgroundTag: known-bug
