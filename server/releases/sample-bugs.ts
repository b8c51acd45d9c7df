export { previewSearch as sampleBugs } from "@/server/search/preview-search";
