LINTER_VERSION := v2.15.0
NFPM_VERSION   := v2.48.0
AXE_VERSION    := 4.14.1
# Outside the checkout, so that every clone shares one build of each tool.
TOOLS  ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/tentfold-tools
LINTER := $(TOOLS)/golangci-lint-$(LINTER_VERSION)/golangci-lint
NFPM   := $(TOOLS)/nfpm-$(NFPM_VERSION)/nfpm
AXE    := $(TOOLS)/axe-core-$(AXE_VERSION)/package/axe.min.js

.PHONY: run build package package-macos licences test test-windows lint bench fuzz pictures

run: ## Open the app. The first build takes about five minutes.
	@sh .ci/packages run
	go run ./cmd/tentfold $(FILES)

build: ## Build both programs into build/.
	@sh .ci/packages run
	go build -o build/ ./cmd/tentfold
	CGO_ENABLED=0 go build -o build/ ./cmd/tentfold-cli

package: $(NFPM) ## Build the Linux archive, the .deb and the Windows zip into build/.
	@sh .ci/packages package
	sh .ci/ship linux $(NFPM)
	sh .ci/ship windows

package-macos: ## On a Mac, build its zip into build/.
	@sh .ci/packages run
	sh .ci/ship macos

licences: ## Rewrite the third-party licences, after a change of dependencies.
	go test ./assets/licences -run TestTheListIsWhatIsLinked -update

test: $(AXE) ## Run every test.
	@sh .ci/packages test
	CGO_ENABLED=0 go build -o /dev/null ./cmd/tentfold-cli
	AXE_CORE=$(AXE) GOGC=300 go test -timeout 30m ./...
	go test -race -short ./app/internal/store ./app/internal/library ./app/internal/web
	go test -race -run Crowd ./app/internal/games/*/view
	go test -race -run AnyNumberOfCores ./engine/rosette/rehearsal

test-windows: ## Build the Windows zip and try it under Wine, with the tests of the packages that have no Fyne.
	@sh .ci/packages wine
	sh .ci/ship windows
	sh .ci/wine

lint: $(LINTER) ## Check formatting, and run go vet and the linter.
	@sh .ci/packages run
	@unformatted=$$(gofmt -l cmd app engine assets fonts); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	$(LINTER) run ./...

fuzz: ## Fuzz the file reader, the text layout, the reading of PDFs and their fields, and the web handlers, for ten minutes each.
	go test ./app/internal/games -run '^$$' -fuzz AnyFile -fuzztime 10m -fuzzminimizetime 5x
	go test ./app/internal/games -run '^$$' -fuzz NothingTyped -fuzztime 10m -fuzzminimizetime 5x
	go test ./app/internal/page/pdf -run '^$$' -fuzz . -fuzztime 10m -fuzzminimizetime 5x
	go test ./app/internal/page -run '^$$' -fuzz . -fuzztime 10m -fuzzminimizetime 5x
	go test ./app/internal/web -run '^$$' -fuzz . -fuzztime 10m -fuzzminimizetime 5x

bench: ## Measure the speed targets in docs/speed.md. It takes 30 minutes, and wants a quiet machine.
	@sh .ci/packages test
	go test -p 1 ./app ./app/cli -run '^$$' -bench Target -benchtime 1x -timeout 1h
	go test ./engine/rosette/rehearsal -run '^$$' -bench . -cpu 1,2

pictures: ## Remake the pictures in docs/images.
	rm -f docs/images/*.png
	go test ./app -run TestPictures -pictures $(CURDIR)/docs/images

$(LINTER):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

$(AXE):
	@sh .ci/packages test
	mkdir -p $(dir $@)
	cd $(dir $@).. && npm pack --silent axe-core@$(AXE_VERSION) && tar -xzf axe-core-$(AXE_VERSION).tgz

$(NFPM):
	CGO_ENABLED=0 GOBIN=$(dir $@) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)
