version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, forbidigo, gocognit, gocritic, lll, nilerr, revive, unconvert, unparam]
  settings:
    lll:
      line-length: 140
      tab-width: 4
    gocognit:
      min-complexity: 30
    forbidigo:
      analyze-types: true
      forbid:
        - { pattern: '^rand\.(N|Int.*|Uint.*|Float.*|Perm|Shuffle)$', pkg: ^math/rand, msg: chance comes in as a value }
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: indent-error-flow
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
    depguard:
      rules:
        engine:
          files: ["**/engine/**"]
          deny:
            - { pkg: "fyne.io", desc: the rules know no screen }
            - { pkg: "github.com/tentfold/tentfold/app", desc: the rules know no program }
            - { pkg: "time", desc: the rules read no clock }
            - { pkg: "github.com/google/uuid", desc: IDs come in as values }
            - { pkg: "crypto/rand", desc: chance comes in as a value }
            - { pkg: "net", desc: the app is offline }
        engine-disk:
          files: ["**/engine/**", "!**/engine/file/*_test.go"]
          deny:
            - { pkg: "os", desc: the rules touch no disk }
        shared-engine:
          files: ["**/engine/*.go", "**/engine/campaign/**", "**/engine/internal/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/engine/rosette", desc: shared code serves any game }
            - { pkg: "github.com/tentfold/tentfold/engine/schema", desc: shared code serves any game }
            - { pkg: "github.com/tentfold/tentfold/engine/file", desc: shared code serves any game }
        rosette:
          files: ["**/engine/rosette/**", "**/games/rosette/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/engine/schema", desc: the games never meet }
            - { pkg: "github.com/tentfold/tentfold/app/internal/games/schema", desc: the games never meet }
            - { pkg: "github.com/tentfold/tentfold/app/internal/games$", desc: a game does not know the list of games }
        schema:
          files: ["**/engine/schema/**", "**/games/schema/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/engine/rosette", desc: the games never meet }
            - { pkg: "github.com/tentfold/tentfold/app/internal/games/rosette", desc: the games never meet }
            - { pkg: "github.com/tentfold/tentfold/app/internal/games$", desc: a game does not know the list of games }
        knows-no-game:
          files: ["**/app/internal/ui/**", "**/app/internal/page/**", "**/app/internal/store/**", "**/app/internal/game/**", "**/app/internal/library/**", "**/app/internal/dialogs/**", "**/app/internal/desktop/**", "**/app/internal/view/**", "**/app/internal/builder/**", "**/app/internal/web/**", "!$test"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/engine/rosette", desc: shared code serves any game }
            - { pkg: "github.com/tentfold/tentfold/engine/schema", desc: shared code serves any game }
            - { pkg: "github.com/tentfold/tentfold/app/internal/games", desc: shared code serves any game }
        no-window:
          files: ["**/app/cli/**", "**/cmd/tentfold-cli/**", "**/app/internal/game/**", "**/app/internal/library/**", "**/app/internal/desktop/**", "**/app/internal/page/**", "**/app/internal/store/**", "**/app/internal/games/*.go", "**/app/internal/games/*/*.go", "**/app/internal/games/*/sheet/**", "**/app/internal/games/*/view/**", "**/app/internal/games/*/form/**", "**/app/internal/builder/**", "**/app/internal/view/**", "**/app/internal/web/**"]
          deny:
            - { pkg: "fyne.io", desc: it must work without a window }
            - { pkg: "github.com/tentfold/tentfold/app/internal/ui", desc: it must work without a window }
            - { pkg: "github.com/tentfold/tentfold/app/internal/dialogs", desc: it must work without a window }
        below-the-frame:
          files: ["**/app/internal/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/app$", desc: calls go down }
            - { pkg: "github.com/tentfold/tentfold/app/cli", desc: calls go down }
        below-the-library:
          files: ["**/app/internal/ui/**", "**/app/internal/games/*/**", "**/app/internal/game/**", "**/app/internal/page/**", "**/app/internal/store/**", "**/app/internal/desktop/**", "**/app/internal/view/**", "**/app/internal/builder/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/app/internal/library", desc: calls go down }
            - { pkg: "github.com/tentfold/tentfold/app/internal/dialogs", desc: calls go down }
        no-disk:
          files: ["**/app/internal/ui/**", "**/app/internal/games/*/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold/app/internal/store", desc: only the library and the dialogs reach the disk }
        driver:
          files: ["$all", "!**/cmd/tentfold/**", "!**/bench/floor/**"]
          deny:
            - { pkg: "fyne.io/fyne/v2/app", desc: it pulls in OpenGL and only main needs it }
        pdf:
          files: ["$all", "!**/app/internal/page/pdf/**", "!**/app/internal/bench/**"]
          deny:
            - { pkg: "codeberg.org/go-pdf/fpdf", desc: printables are pages of operations }
        data:
          files: ["**/assets/**", "**/fonts/**"]
          deny:
            - { pkg: "github.com/tentfold/tentfold", desc: embedded data imports nothing of ours }
  exclusions:
    rules:
      - { path-except: ^engine/, linters: [forbidigo] }
      - { path: _test\.go$, linters: [gocognit, unparam] }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
