import { testErrands } from "./errand-properties";

testErrands({ maps: 2, walks: "sample" });
