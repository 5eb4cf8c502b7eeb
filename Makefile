# make install [PREFIX=DIR] [DESTDIR=DIR] installs the program, its man page and its completions.

PREFIX ?= $(HOME)/.local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

# The shell's ~ is not expanded after PREFIX= by every shell.
ROOT = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))

# Each is SOURCE:PLACE.
FILES = \
	man/wordle-grep.1:share/man/man1/wordle-grep.1 \
	completions/wordle-grep.bash:share/bash-completion/completions/wordle-grep \
	completions/_wordle-grep:share/zsh/site-functions/_wordle-grep \
	completions/wordle-grep.fish:share/fish/vendor_completions.d/wordle-grep.fish \
	LICENSE:share/doc/wordle-grep/LICENSE \
	data/SCOWL-LICENSE:share/doc/wordle-grep/SCOWL-LICENSE \
	data/WORD-LIST-LICENSE:share/doc/wordle-grep/WORD-LIST-LICENSE \
	data/CUSS-LICENSE:share/doc/wordle-grep/CUSS-LICENSE

.PHONY: build install uninstall

build:
	$(CARGO) build --release --locked

install: build
	install -d "$(ROOT)/bin"
	install -m 755 "$(CARGO_TARGET_DIR)/release/wordle-grep" "$(ROOT)/bin/wordle-grep"
	@set -e; for file in $(FILES); do \
		place="$(ROOT)/$${file#*:}"; \
		install -d "$${place%/*}"; \
		install -m 644 "$${file%:*}" "$$place"; \
		echo "installed $$place"; \
	done

uninstall:
	rm -f "$(ROOT)/bin/wordle-grep"
	@for file in $(FILES); do rm -f "$(ROOT)/$${file#*:}"; done
