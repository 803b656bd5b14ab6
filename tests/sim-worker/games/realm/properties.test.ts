import { testProperties } from "./properties";

testProperties(1, ["azureExpanse", "obsidianDomain"]);
