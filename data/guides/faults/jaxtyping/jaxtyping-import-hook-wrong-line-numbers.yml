id: jaxtyping-import-hook-wrong-line-numbers
repo: patrick-kidger/jaxtyping
slug: jaxtyping-import-hook-wrong-line-numbers
writtenBy: model
title: "jaxtyping's import hook makes debuggers show the wrong source lines"
package: jaxtyping
since: 0.2.23
fixedIn: 0.2.30
documentation: >-
  `install_import_hook` added its decorator without the position of the function or class that it decorated. Debuggers
  and other tools that look up the source were sent to the wrong line.
workaround: >-
  Turn the hook off while you debug, or write `@jaxtyped` on the functions yourself.
references:
  - https://github.com/patrick-kidger/jaxtyping/commit/59aeeec
tags: [type-checking]
backgroundTag: known-bug
