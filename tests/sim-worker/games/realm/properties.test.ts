import { testProperties } from "./properties";

testProperties(6);
