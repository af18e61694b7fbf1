// Loaded into each server that is measured, to report what it has used.
process.on('message', () => process.send(process.resourceUsage()));
