"""The browser's checker, to be run by `node.evaluate` or a page's."""

# A report for each file, or null for one that is refused as damaged.
AUDIT_ALL = """async ([texts, knownRules]) => {
    const { audit, UnreadableFile } = await import("/static/js/audit/audit.js");
    const { readRecords } = await import("/static/js/audit/reading/lines.js");
    const { readCsvRecords } = await import("/static/js/audit/reading/csv.js");
    const reports = [];
    for (const text of texts) {
        const file = new Blob([text]);
        const records = text[0] === "{" ? readRecords(file) : readCsvRecords(file);
        reports.push(await audit(records, { knownRules }).catch((error) => {
            if (error instanceof UnreadableFile) return null;
            throw error;
        }));
    }
    return reports;
}"""
