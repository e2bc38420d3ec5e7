export { type Workdir as Site, workdirOf as siteOf } from "../workdir/workdir.ts";
