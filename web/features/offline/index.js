export { OfflineStatus } from "./OfflineStatus.jsx";
export { UpdateNotice } from "./UpdateNotice.jsx";
export { isSingleFile, noticesUrl, offlineCopyUrl, startOffline } from "./updates.js";
