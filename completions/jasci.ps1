# Tab completion for jasci in PowerShell. Nothing on the line is ever evaluated.

Register-ArgumentCompleter -Native -CommandName jasci, jasci.exe -ScriptBlock {
    param($wordToComplete, $commandAst, $cursorPosition)

    # Collect the typed words: string literals unquoted, and anything else as typed.
    $words = @()
    $typed = ''
    foreach ($element in $commandAst.CommandElements) {
        if ($element.Extent.StartOffset -ge $cursorPosition) { break }
        $text = $element.Extent.Text
        if ($element -is [System.Management.Automation.Language.StringConstantExpressionAst]) {
            $text = $element.Value
        }
        if ($element.Extent.EndOffset -ge $cursorPosition) { $typed = $text } else { $words += $text }
    }

    # Before PowerShell 7.3, an empty argument reaches a program only as two quotation marks.
    $lastWord = $typed
    if ($typed -eq '' -and ($PSVersionTable.PSVersion -lt [version]'7.3' -or $PSNativeCommandArgumentPassing -eq 'Legacy')) {
        $lastWord = '""'
    }
    $arguments = @('__complete') + @($words | Select-Object -Skip 1) + $lastWord

    $encoding = [Console]::OutputEncoding
    try {
        [Console]::OutputEncoding = [System.Text.UTF8Encoding]::new()
        $lines = @(& $words[0] @arguments 2>$null)
    } finally {
        [Console]::OutputEncoding = $encoding
    }

    $flag = if ($typed -match '^-[^=]*=') { $Matches[0] } else { '' }
    foreach ($line in $lines | Select-Object -SkipLast 1) {
        $name, $about = $line -split "`t", 2
        $word = $flag + $name
        if ($word -notmatch '^[\w./:=+-]+$') {
            $word = "'" + [System.Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($word) + "'"
        }
        if (-not $about) { $about = $name }
        [System.Management.Automation.CompletionResult]::new($word, $name, 'ParameterValue', $about)
    }

    # With no result PowerShell offers files, which is right for some arguments only.
    $noFiles = 4
    if ($lines.Count -eq 1 -and ([int]$lines[0].TrimStart(':') -band $noFiles)) { '' }
}
