# Publishing the release v1.2.3 moves the tag v1, which users' workflows name.
name: Release
on:
  release:
    types: [released]
permissions: {}
concurrency: release
jobs:
  move-major-tag:
    runs-on: ubuntu-latest
    permissions:
      contents: write # move the tag
    steps:
      - name: Move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [[ ! "$TAG" =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The release's tag is not of the form v1.2.3, so no major tag was moved."
            exit 1
          fi
          major=${TAG%%.*}
          git_api="repos/$GITHUB_REPOSITORY/git"
          if gh api --silent "$git_api/ref/tags/$major"; then
            gh api --silent --method PATCH "$git_api/refs/tags/$major" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api --silent "$git_api/refs" -f ref="refs/tags/$major" -f sha="$GITHUB_SHA"
          fi
