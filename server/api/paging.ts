export { pageOf, pageWindow, wholeList } from "@/server/platform/paging";
