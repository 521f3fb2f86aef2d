param([string]$Name = "a")
function Get-Notes { $r = Invoke-WebRequest -Uri "https://api.example/$($env:USER)" -Body @{a=1}
  <# why #> $r | ForEach-Object { & $_.Path `
 -x }
}
$t = @"
$Name
"@
[Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('bm90ZXM='))
