// The scripts of a table's page. Each listens for what concerns it.
import "./live.js";
import "./forms.js";
import "./drafts.js";
import "./sheet.js";
import "./signals.js";
