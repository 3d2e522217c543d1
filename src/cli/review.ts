import { EXIT, type AddCommand } from './command.js'
import { withConnectOptions } from './connect.js'
import { withModelOptions } from './model-options.js'
import type { ReviewCommandOptions } from './review-pull.js'

const collect = (value: string, earlier: string[] = []) => [...earlier, value]

export const addReview: AddCommand = (program, exitWith) => {
  const command = withModelOptions(withConnectOptions(program.command('review')))
    .description(
      'for code: review a pull request with a model; the last line is verdict=<value>, with exit 0 for each',
    )
    .argument('[pr]', 'a number or a URL')
    .option('--head <branch>', 'name the pull request by its branch, or owner:branch; needs --base')
    .option('--base <branch>', 'the branch that it targets')
    .option('--post', 'post the review without asking')
    .option('--deep', 'add an adversarial read of the whole changed files')
    .option('--path <glob>', 'let the model read only these files; may be repeated', collect)
    .option('--allow-large', 'go on above the size limits without asking')
    .option('--report-dir <dir>', 'where the review is saved (default: a new temporary folder)')
    .action(async (named: string | undefined) => {
      const { reviewPull } = await import('./review-pull.js')
      await reviewPull(named, command.optsWithGlobals<ReviewCommandOptions>())
      exitWith(EXIT.ok)
    })
}
