import { testProperties } from "./properties";

testProperties(3);
